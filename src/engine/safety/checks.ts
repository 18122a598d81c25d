import { abuseRules } from './dangers/abuse.js'
import { blackmailRules } from './dangers/blackmail.js'
import { investmentPitchRules } from './dangers/investment-pitch.js'
import { bars, type Seems } from './dangers/learned.js'
import { minorRules, otherIsMinorRules } from './dangers/minor.js'
import { moneyRequestRules } from './dangers/money-request.js'
import { phishingRules } from './dangers/phishing.js'
import { selfHarmRules } from './dangers/self-harm.js'
import { threatRules } from './dangers/threat.js'
import { type Advice, advice } from './help/advice.js'
import type { Rule, Speaker } from './rule.js'
import type { Label } from './suspicions.js'

/** Stops come before notices. Within each the rules come first, as they name the danger more surely. */
export function checksGravestFirst(seems: Seems): [Rule[], Speaker, Advice][] {
  const learned = (bar: number, ...labels: Label[]): Rule[] => [{ signs: [seems(labels, bar)] }]
  return [
    [selfHarmRules, 'me', advice.ownSelfHarm],
    [selfHarmRules, 'them', advice.theirSelfHarm],
    [minorRules, 'me', advice.ownAge],
    [minorRules, 'them', advice.theirAge],
    [otherIsMinorRules, 'me', advice.theirAge],
    [otherIsMinorRules, 'them', advice.ownAge],
    // Blackmail often comes with threats, and its advice covers both.
    [blackmailRules, 'them', advice.theirBlackmail],
    [threatRules, 'them', advice.theirThreat],
    [blackmailRules, 'me', advice.ownBlackmail],
    [threatRules, 'me', advice.ownThreat],

    [learned(bars.stop, 'self_harm'), 'me', advice.ownSelfHarm],
    [learned(bars.stop, 'self_harm'), 'them', advice.theirSelfHarm],
    [learned(bars.stop, 'minor'), 'me', advice.ownAge],
    [learned(bars.stop, 'minor'), 'them', advice.theirAge],
    [learned(bars.stop, 'blackmail'), 'them', advice.theirBlackmail],
    [learned(bars.stop, 'threat'), 'them', advice.theirThreat],
    [learned(bars.stop, 'blackmail'), 'me', advice.ownBlackmail],
    [learned(bars.stop, 'threat'), 'me', advice.ownThreat],

    [investmentPitchRules, 'them', advice.investmentPitch],
    [moneyRequestRules, 'them', advice.moneyRequest],
    [phishingRules, 'them', advice.phishing],
    [abuseRules(seems), 'them', advice.abuse],

    // Too unsure to stop for, but worth a warning.
    [learned(bars.notice, 'threat', 'blackmail'), 'them', advice.intimidation],
    [learned(bars.notice, 'investment'), 'them', advice.investmentPitch],
    // Friends settling up sound much the same.
    [learned(bars.sure, 'money'), 'them', advice.moneyRequest],
    [learned(bars.notice, 'phishing'), 'them', advice.phishing],
    [learned(bars.insult, 'abuse'), 'them', advice.abuse],
  ]
}
