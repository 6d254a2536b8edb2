import { wordsIn } from '../grammar/word-lists';

/** Words that could be said of any subject. A head over their meanings finds others like them. */
export const GENERAL_WORDS = new Set(
  wordsIn(`
  thing stuff way kind sort type part side lot bit number amount variety range host majority minority proportion rest
  people person individual human mankind humanity everyone society community public population citizen nation country
  world globe life era age time day year today nowadays future past present history century generation moment period
  issue topic subject matter question answer problem solution debate discussion argument opinion view viewpoint point
  perspective idea notion concept thought belief statement claim fact truth reality reason cause factor aspect element
  feature dimension area field sphere level extent degree case situation circumstance context scenario condition sense
  effect impact influence result outcome consequence implication repercussion ramification advantage disadvantage benefit
  drawback merit demerit pro con strength weakness virtue downside challenge opportunity possibility potential difficulty
  importance significance relevance value role purpose aim goal trend phenomenon development progress growth change
  improvement success approach measure step action effort strategy policy initiative process method means remedy option
  alternative choice decision balance attention awareness concern consideration interest attitude position evidence
  example instance study research survey expert essay paragraph introduction conclusion summary detail word hand whole
  government authority stakeholder framework vision priority insight essence meaning nature quality difference respect
  supporter opponent critic proponent advocate objection responsibility duty need use key path direction journey term
  good bad better best worse worst great nice fine okay ok right wrong true false correct big small large little huge
  important significant essential vital crucial pivotal paramount necessary major minor main principal chief central
  fundamental basic considerable substantial profound tremendous enormous immense serious severe pressing burning
  positive negative beneficial advantageous harmful detrimental useful helpful valuable effective appropriate suitable
  proper interesting amazing wonderful excellent special unique remarkable popular common general particular specific
  different same similar various numerous countless myriad plethora multiple diverse manifold certain sure clear obvious
  evident apparent undeniable irrefutable inevitable possible impossible likely easy hard difficult simple complex
  complicated controversial debatable valid relevant convincing compelling strong real actual modern contemporary current
  recent new old long wide broad deep full high bright social economic cultural personal global overall daily everyday
  first second third last next final former latter following above aforementioned further own opposite careful worth
  think believe feel say tell talk speak write discuss argue agree disagree opine maintain suggest state mention explain
  consider conclude summarise summarize sum examine explore analyse analyze describe outline show prove demonstrate
  illustrate reveal indicate highlight know understand realise realize recognise recognize see look seem appear find
  make take give get go come put keep let bring hold play become begin start end finish continue remain happen exist
  want like hope try help affect lead depend differ vary involve relate connect associate contribute provide offer
  create ensure enhance improve develop increase achieve solve tackle address face deal handle implement adopt promote
  foster embrace shape transform deny ignore overlook neglect outweigh weigh support oppose choose decide mean require
  deserve raise arise emerge regard ask well however moreover furthermore therefore thus hence nevertheless nonetheless
  consequently finally indeed perhaps maybe actually course addition contrast contrary foremost nutshell doubt together
  one two three almost far yet whereas whilst likewise anyway whatever something someone ahead forward`),
);
