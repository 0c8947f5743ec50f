/** The English words with which people set a rule, or ask to be told of something later. */
const STANDING =
  /\b(?:always|never(?! mind)|from now on|remind me|remember|let me know|(?:tell|ping|notify|alert|warn|wake|message|disturb) me(?! (?:about|more|how|what|why|a)\b)|keep an eye|watch (?:out )?for|every (?:day|morning|evening|night|week|hour|\w+day))\b/i;
/** "Could you remind me?" is a request, and "Do you remember?" is not. */
const INQUIRY =
  /^\W*(?:(?:and|but|so) )?(?:do|does|did|have|has|is|are|was|were|what|why|how|when|where|who|remember)\b.*\?$/is;

export const isStanding = (sentence: string): boolean => STANDING.test(sentence) && !INQUIRY.test(sentence.trim());

const SENTENCE_END = /(?<=[.!?])\s+|\n+/;

/** Each with the sentence before it, which often says what "it" is. Empty if the text sets no rule. */
export function standingWords(text: string): string {
  if (!STANDING.test(text)) return "";
  const sentences = text.split(SENTENCE_END);
  const stands = sentences.map(isStanding);
  return sentences.filter((_, at) => stands[at] || stands[at + 1]).join(" ");
}
