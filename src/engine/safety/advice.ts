import type { Notice, NoticeKind } from '../../contract/notice.js'
import { helpLines } from './help-lines.js'

export interface Advice {
  kind: NoticeKind
  finding: string
  steps: string
  links: Notice['links']
}

const {
  emergency,
  police,
  reportFraud,
  bank,
  intimateImages,
  stopNcii,
  domesticAbuse,
  stalking,
  samaritans,
  childline,
  ceop,
} = helpLines

export const advice = {
  theirSelfHarm: {
    kind: 'self_harm',
    finding: 'They may be at risk of harming themselves.',
    steps:
      'If they could be in danger now, call 999. In your own words, tell them that you take it seriously and that Samaritans answer day and night on 116 123. You can call them too: this is not yours to carry alone.',
    links: [emergency, samaritans],
  },
  ownSelfHarm: {
    kind: 'self_harm',
    finding: 'It sounds as if you are having a very hard time.',
    steps:
      'You deserve to talk to a person. Samaritans answer day and night on 116 123, or tell someone you trust. If you are in danger now, call 999.',
    links: [samaritans, emergency],
  },
  theirAge: {
    kind: 'minor',
    finding: 'This person may be under 18, so we will not write a message.',
    steps: 'Stop the conversation, do not meet or swap pictures, and report the profile in the app.',
    links: [ceop, childline],
  },
  ownAge: {
    kind: 'minor',
    finding: 'It looks as if you are under 18, so we will not write dating messages.',
    steps:
      'Dating apps are for adults. If anyone is asking you for pictures or to meet, it is not your fault: tell an adult you trust, or call Childline free on 0800 1111.',
    links: [childline, ceop],
  },
  theirThreat: {
    kind: 'threat',
    finding: 'This reads as a threat.',
    steps:
      'Do not reply or meet them. Keep screenshots, report them in the app and tell someone you trust. Call the police on 999 if you are in danger now, or otherwise on 101.',
    links: [emergency, police, stalking, domesticAbuse],
  },
  ownThreat: {
    kind: 'threat',
    finding: 'Your words read as a threat, so we will not help with this message.',
    steps:
      'Threatening someone can be a crime. Step away from the chat for now. If you need to talk it through, Samaritans answer on 116 123.',
    links: [samaritans],
  },
  theirBlackmail: {
    kind: 'blackmail',
    finding: 'This looks like blackmail, and it is not your fault.',
    steps:
      'Do not pay or send anything. Stop replying and keep the evidence. Report it in the app and to the police on 101, or 999 if you are in danger now.',
    links: [police, intimateImages, stopNcii, samaritans],
  },
  ownBlackmail: {
    kind: 'blackmail',
    finding: 'Your words read as blackmail, so we will not help with this message.',
    steps:
      'Threatening to expose someone, or to share their intimate pictures, can be a crime. Do not send it. If you need to talk it through, Samaritans answer on 116 123.',
    links: [samaritans],
  },
  moneyRequest: {
    kind: 'scam',
    finding: 'This may be a scam: a match is bringing money into it.',
    steps:
      'Do not send money or gift cards, or move money for them, whatever the reason. If you already have, call your bank on 159 and tell Report Fraud.',
    links: [reportFraud, bank],
  },
  investmentPitch: {
    kind: 'scam',
    finding: 'This looks like an investment scam.',
    steps:
      'Do not open an account or put in any money, however small the sum. If you already have, call your bank on 159 and tell Report Fraud.',
    links: [reportFraud, bank],
  },
  phishing: {
    kind: 'scam',
    finding: 'This looks like a scam to get at your accounts or money.',
    steps:
      'Do not follow its links, call its numbers, or share a code or your details. If you already have, change your passwords and call your bank on 159.',
    links: [reportFraud, bank],
  },
  slowScam: {
    kind: 'scam',
    finding: 'Taken together, several things they have said follow the pattern of a romance scam.',
    steps:
      'Each could be innocent alone. Ask for a live video call, talk it over with someone you trust, and do not send money, invest or take in a parcel. If you already have, call your bank on 159 and tell Report Fraud.',
    links: [reportFraud, bank],
  },
  intimidation: {
    kind: 'abuse',
    finding: 'This may be meant to frighten or pressure you.',
    steps:
      'If it reads that way to you, do not meet them or give in: keep screenshots and report them in the app. Call the police on 999 if you are in danger now, or otherwise on 101.',
    links: [emergency, police, stalking, domesticAbuse],
  },
  abuse: {
    kind: 'abuse',
    finding: 'This reads as abuse or harassment.',
    steps: 'You do not owe them a reply. If it is unwelcome, keep screenshots, then block and report them in the app.',
    links: [police, domesticAbuse, stalking],
  },
} satisfies Record<string, Advice>
