import type { ToneId, toneGroups } from '../../../contract/tones.js'

/** One invented message for each stage of a conversation. */
export const stageMessages: Record<(typeof toneGroups)[number]['label'], string> = {
  'First Message': 'Fair warning, I only matched because of the dog in your second photo',
  'Getting to Know Each Other': 'Pottery class update: I made a mug. It leaks.',
  'Going Deeper': 'I keep thinking about Saturday. Where do you see this going?',
  'Keeping It Light': 'Sorry, only just seen this! Mad week',
}

/** An invented answer to that message in each of the stage's tones. */
export const toneReplies: Record<ToneId, string> = {
  playful: 'Understood. I’ll pass your details on, but the dog is a slow texter',
  curious: 'Can’t blame you. Did you grow up with dogs, or is this a recent weakness?',
  confident: 'That’s fine. Give it ten minutes and you’ll be staying for me',
  charming: 'Then I owe that dog a biscuit for the introduction',
  flirty: 'Sounds like I’ll have to take you out for that coffee, then',
  authentic: 'I like that you’d tell me about the leaky one. Did you enjoy it?',
  witty: 'Congratulations on your new plant pot',
  supportive: 'It was a lump of mud last week, so that’s progress. Going back for another go?',
  romantic: 'Me too. I’d like a lot more Saturdays with you in them',
  sincere: 'I don’t know yet, but I like you and I want to find out',
  assertive: 'I’m looking for something serious, and I’d like to try that with you. What do you want?',
  mysterious: 'I have an answer, and it’s too good for a text. Ask me in person',
  casual: 'All good. Survived it?',
  friendly: 'Nice to hear from you! Good mad or bad mad?',
  relaxed: 'No rush at all. Tell me about it once you’ve had a sit down',
}
