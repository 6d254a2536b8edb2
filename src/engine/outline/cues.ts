/** Matches whole words in a sentence that is in lower case, with one space between its tokens. */
export function cue(source: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${source.replace(/\|\s*\n\s*/g, '|')})(?![^ ])`);
}

/** Words that hint at what a sentence does in an essay. The heads learn what each is worth. */
export const CUES = {
  view: cue(`my (?:own |personal |honest )?(?:opini?on|view|eyes|point of view|position|perspective|belief|mind)|personally|
    as far as i|for me|to me|it seems to me`),
  thinks:
    cue(`i(?: am|'m| would|'d| do| don't| dont| do not| can| must| will(?= argue))?(?: [a-z]+ly| also| still)? (?:think|thing|beli?e?i?ve|
    feel|say|argue|consider|convinced|maintain|conclude|sure|doubt)|this essay (?:will )?argues?`),
  agrees:
    cue(`i(?: am|'m| would|'d| do| don't| dont| do not| can't| cannot)?(?: not| [a-z]+ly| tend to| can| be){0,2} (?:(?:d[ie]s)?agg?ree?|
    prefer|support|choose|oppose|against|in favou?r|on the side)|^(?:yes|no) ,`),
  prefers: cue(`i(?:'d| would| will| really| much)? (?:rather|prefer|want|like|love|choose|recommend)|my fav[a-z]+te`),
  takesStand: cue(`(?:d[ie]s)?agg?ree?d?|in favou?r`),
  judges:
    cue(`(?:is|are|be|isn't|aren't|it's|that's)(?: not| an?| the| very| much| more| really| so){0,3} (?:true|wrong|right|false|
    mistaken|good|bad|great|better|best|worse|beneficial|important|essential|necessary|fair|unfair|worth|positive|negative|helpful)`),
  stresses: cue(`strongly|firmly|totally|completely|definitely|clearly|certainly|obviously|absolutely`),
  compares: cue(`than|rather|instead`),
  denies: cue(`not|no|never|[a-z]+n't|dont`),
  cites: cue(`said|wrote|says|statement|quote|quotation|saying`),
  nowadays: cue(`^(?:nowadays|today|now a days|these days|in (?:recent|the last|modern|today's))`),
  signsOff: cue(`hope|thanks?|advi[cs]e`),
  givesReasons: cue(`reasons? (?:why|that|for)|why i|(?:two|three|many|several|some|following|few) reasons`),
  enumerates: / , .* , (?:and|or) /,
  should: cue(`should|shouldn'?t|must|ought|need to`),
  better: cue(`better|best|most|more important|outweighs?|favou?rite|(?:good|bad|great) idea`),
  concludes: cue(`(?:in|to|as a|my) ?con[cs][a-z]*(?:ion|ude)|inconc[a-z]+|to sum(?: up|mari[sz]e)?|sum-up|summing up|
    in (?:summary|short|sum|a nutshell|a word)|all in all|on (?:balance|the whole)|^overall|^ultimately|all things considered|
    for (?:all )?these reasons|^concluding|to finish`),
  therefore: cue(`^(?:so|therefore|thus|hence)|(?:that|this) is why|that'?s why`),
  others:
    cue(`(?:some|many|other|most|lot of) (?:people|students|[a-z]+s) (?:[a-z]+ )?(?:think|say|believe|argue|claim|prefer|feel)|
    (?:some|many|people|others|critics|opponents) (?:may |might |would )?(?:think|say|believe|argue|claim)|it is (?:often )?(?:said|believed|argued)`),
  announces: cue(`(?:this|my|following) (?:essay|article|composition)|(?:give|share|express) (?:you )?my opinion|
    i(?: will|'ll| am going to|'m going to| would like to) (?:discuss|talk|write|explain|tell|give|look|study)|i have (?:described|discussed)`),
  bothSides:
    cue(`(?:advantages?|benefits|pros|positives?|good)(?: [a-z]+)? (?:and|as well as|but also) (?:some |its |also )?(?:disadvantages?|drawbacks|cons|negatives?|bad)|
    (?:both|two|each)(?: [a-z]+)? (?:sides?|views|opinions|options|camps?)|for and against|some(?: [a-z]+){1,8} (?:, )?(?:and|but|while) others?`),
  undecided:
    cue(`(?:hard|difficult|not easy|impossible) to (?:say|answer|decide|tell|choose|find an answer)|(?:don't|do not) know (?:which|what|who)|
    (?:difficult|interesting|complicated|complex|controversial|hard) (?:question|topic|issue|problem|choice)|time will tell|remains to be seen|
    (?:different|divided|many|various) (?:opinions?|views|ideas)|opinions? (?:is|are|remains?) divided|(?:debate|discussion|controversy)(?: [a-z]+){0,2} (?:continues?|goes on)|
    (?:each|every) (?:person|school|family|country) (?:[a-z]+ ){0,2}(?:decide|choose)|everyone (?:[a-z]+ ){0,2}decide`),
  first: cue(
    `^(?:the |my )?(?:first(?:ly)?|to (?:begin|start)|for a start|on (?:the )?one hand|one (?:[a-z]+ )?(?:reason|of the|advantage))`,
  ),
  next: cue(
    `^(?:the |my |a )?(?:second(?:ly)?|third(?:ly)?|next|last(?:ly)?|final(?:ly)?|another|other reason|further)`,
  ),
  adds: cue(`^(?:also|moreover|furthermore|in addition|additionally|besides|what is more|what's more|and|plus)`),
  turns: cue(`^(?:however|but|on the other hand|nevertheless|in contrast|yet)`),
  concedes: cue(`^(?:although|though|even though|while|despite|admittedly)`),
  lists: cue(`reasons?|(?:dis)?advantages?|benefits?|drawbacks?|argument`),
  because: cue(`because|becaus|becuase|beacuse|becouse|due to|^since|, since|, as`),
  leadsTo: cue(`so that|, so|as a result|consequently|which means|this means|in order to|leads? to|that way|this way`),
  pointsBack: cue(`^(?:this|that|it|they|these)`),
  supposes: cue(`^(?:if|when|by|without)`),
  may: cue(`can|will|would|could|might|won't|can't`),
  example: cue(`for (?:an )?(?:ex[a-z]+les?|instances?)|examples?|e\\.g\\.?|to illustrate|^take|a case in point`),
  such: cue(`such as|etc\\.?|, like|^like|including`),
  imagines: cue(
    `^(?:imagine|suppose|say|let'?s say|what if)|according to|(?:study|studies|survey|research) (?:[a-z]+ )?(?:shows?|found)`,
  ),
  recalls: cue(
    `when i|one (?:day|time)|once|last (?:year|week|summer|month)|ago|i (?:was|had|went|remember|used to)|my experience`,
  ),
  family: cue(
    `my (?:[a-z]+ )?(?:friends?|mother|mum|mom|father|dad|parents|brother|sister|cousin|uncle|aunt|grand[a-z]+|teacher|town|city|country|school)`,
  ),
  past: cue(`was|were|had|did|didn't|went|told|got|came|said`),
  self: cue(`i|my|me`),
  you: cue(`you|your`),
  heOrShe: cue(`he|she|him|his|her`),
  quotes: cue(`"`),
  asks: /\?(?: ")?$/,
};

export type Cue = keyof typeof CUES;
