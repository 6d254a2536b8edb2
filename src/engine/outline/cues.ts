/** Matches whole words in a sentence that is in lower case, with one space between its tokens. */
export function cue(source: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${source.replace(/\|\s*\n\s*/g, '|')})(?![^ ])`);
}

/** Words that hint at what a sentence does in an essay. The heads learn what each is worth. */
export const CUES = {
  view: cue(`my (?:own |personal |honest )?(?:opini?on|view|point of view|position|perspective|belief|mind)|personally|
    as far as i|for me|to me|it seems to me`),
  thinks:
    cue(`i(?: am|'m| would|'d| do| don't| dont| do not| can| must)?(?: [a-z]+ly| also| still)? (?:think|thing|beli?e?i?ve|
    feel|say|argue|consider|convinced|maintain|conclude|sure)|this essay (?:will )?argues?`),
  agrees:
    cue(`i(?: am|'m| would|'d| do| don't| dont| do not| can't| cannot)?(?: not| [a-z]+ly| tend to)? (?:(?:dis)?agree?|
    prefer|support|choose|oppose|against|in favou?r)|^(?:yes|no) ,`),
  should: cue(`should|shouldn'?t|must|ought|need to`),
  better: cue(`better|best|most|more important|outweighs?|favou?rite|(?:good|bad|great) idea`),
  concludes: cue(`(?:in|to|as a|my) ?con[cs][a-z]*(?:ion|ude)|inconc[a-z]+|to sum(?: up|mari[sz]e)?|sum-up|summing up|
    in (?:summary|short|sum|a nutshell|a word)|all in all|on (?:balance|the whole)|^overall|^ultimately|all things considered|
    for (?:all )?these reasons|^concluding|to finish`),
  therefore: cue(`^(?:so|therefore|thus|hence)|(?:that|this) is why|that'?s why`),
  others:
    cue(`(?:some|many|other|most|lot of) (?:people|students|[a-z]+s) (?:[a-z]+ )?(?:think|say|believe|argue|claim|prefer|feel)|
    (?:some|many|people|others|critics|opponents) (?:may |might |would )?(?:think|say|believe|argue|claim)|it is (?:often )?(?:said|believed|argued)`),
  announces: cue(`(?:this|my|following) (?:essay|article|composition)|my reasons|the reasons|
    i(?: will|'ll| am going to|'m going to| would like to) (?:discuss|talk|write|explain|tell|give)`),
  bothSides:
    cue(`(?:advantages|benefits|pros|positive|good) (?:and|as well as) (?:some |its )?(?:disadvantages|drawbacks|cons|negative|bad)|
    (?:both|two) (?:sides|views|opinions|options)|for and against|(?:different|divided) (?:opinions|views)|opinions? (?:is|are|remains?) divided`),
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
