// Model-written. Standard English in South Asia or Africa, which British examiners and dictionaries do not know.
import { anyOf } from '../../../grammar/word-lists';

const SOUTH_ASIAN = `prepone prepones preponed preponing batchmate batchmates timepass tiffin tiffins crore crores godown
  godowns dhaba dhabas chowkidar auto-rickshaw autorickshaw autorickshaws updation upgradation airdash airdashed
  eve-teasing co-brother co-sister brinjal brinjals lathi bandh hartal panchayat mohalla maidan dupatta kurta salwar
  kameez lehenga rangoli puja prasad paneer roti rotis paratha parathas dosa dosas idli idlis sambar biryani dal chaat
  laddoo laddoos jalebi mehndi diya diyas chappal chappals almirah stepney freeship marksheet marksheets challan topper
  toppers wallah yaar didi bhai pandal mela ghat kirana`;
const AFRICAN = `matatu matatus okada okadas danfo danfos keke trotro tro-tro boda bodas boda-boda bodaboda daladala kombi
  ugali fufu banku kenkey waakye suya jollof egusi garri eba akara moi-moi injera sadza nshima sukuma nyama choma
  mandazi chapati braai braais braaied biltong boerewors samp mealie mealies shebeen spaza stoep takkies lekker indaba
  ubuntu lobola shamba shambas harambee askari mzee duka kanga kitenge agbada gele kente dashiki oga wahala
  go-slow go-slows harmattan naira cedi cedis shilling kwacha matric gisting gisted trafficate trafficator barbing
  enstool enstooled destool destooled outdooring`;

export const WORLD_ENGLISH = [
  `[${anyOf(SOUTH_ASIAN)}|${anyOf(AFRICAN)}]`,
  'prepone|preponed|preponing [to]',
  '[~do the needful]',
  '[cousin ~brother|~sister]',
  '[out of station]',
  '[~pass out] of|from @possessive|the? college|school|university',
  '[your good name|self]',
  '[(kindly|please|will) revert back?] @end|by|to|with|soon|at|on',
  '[~intimate] me|us|you',
  '[native place]',
  '@number|few|some [years|months|days back] @end|@subject',
  '@possessive [senior|junior ~brother|~sister]',
  '[~put to bed] @end|last|yesterday',
  '[chop bar|money]',
  '[load shedding]',
  '[next tomorrow]',
  '[small small]',
  '[now now]',
];
