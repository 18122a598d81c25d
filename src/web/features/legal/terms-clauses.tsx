import { Link } from 'react-router'
import type { SiteSettings } from '../../../contract/page-context.js'
import type { Clause } from './legal-page.js'
import { Operator, WriteToUs } from './operator.js'
import { paymentClauses } from './payment-clauses.js'

export function termsClauses(site: SiteSettings): Clause[] {
  const { minimumAge, modelProvider } = site
  return [
    {
      id: 'who-we-are',
      title: 'Who we are',
      body: (
        <>
          <Operator />
          <p>These terms are the agreement between you and us when you use Wingnote, with or without an account.</p>
        </>
      ),
    },
    {
      id: 'your-account',
      title: 'Your age and your account',
      body: (
        <>
          <p>
            Wingnote is not directed to people under {minimumAge}, and you must be at least that old to use it.
            {minimumAge < 18 && ' Dating apps are for adults, though.'} It refuses to write a dating message when it
            sees either person say that they are under 18.
          </p>
          <p>
            An account is for one person. Use an email address that is yours, keep your password to yourself, and tell
            us if you think someone else has it.
          </p>
        </>
      ),
    },
    {
      id: 'the-service',
      title: 'What Wingnote is, and is not',
      body: (
        <>
          <p>
            Wingnote suggests, rewrites and interprets messages, using a language model{' '}
            {modelProvider ? `run by ${modelProvider}` : 'on our own server'}. A model can be wrong, tactless or sure of
            something untrue. Read every suggestion: you decide what to send, and are responsible for it. We do not
            promise a reply, a date or any other result.
          </p>
          <p>
            Its safety warnings miss things, so no warning does not mean that a person is safe. It is not counselling,
            legal advice or an emergency service, and it is not connected to any dating app.
          </p>
        </>
      ),
    },
    {
      id: 'fair-use',
      title: 'What you must not do',
      body: (
        <ul>
          <li>Harass, threaten or pressure anyone, or keep on at someone who has asked you to stop.</li>
          <li>Deceive or defraud anyone, or pretend to be somebody else.</li>
          <li>Write romantic or sexual messages to or about anyone under 18.</li>
          <li>Send messages in bulk, resell the service, or try to get round its limits or security.</li>
        </ul>
      ),
    },
    {
      id: 'your-words',
      title: 'Your words',
      body: (
        <p>
          What you type stays yours, and you may use the suggestions as you like, though someone else may be given
          similar ones. You allow us to process your text in order to answer you. Message content is not kept
          permanently unless you save it: the <Link to="/privacy">Privacy Policy</Link> has the details.
        </p>
      ),
    },
    ...paymentClauses(site),
    {
      id: 'ending',
      title: 'Closing an account',
      body: (
        <p>
          You can delete your account at any time in <Link to="/account">My Account</Link>. That ends any subscription
          at once, with no refund for the rest of the period unless your 14-day right applies. We may close an account
          that seriously or repeatedly breaks these terms, and will say why unless the law prevents it. If we close
          Wingnote itself, we will refund any time you have paid for and cannot use.
        </p>
      ),
    },
    {
      id: 'liability',
      title: 'If something goes wrong',
      body: (
        <>
          <p>
            We will provide Wingnote with reasonable care and skill, but it may sometimes be slow or unavailable. We are
            responsible for loss that is a foreseeable result of our breaking these terms. We are not responsible for
            what other people do, or for business losses.
          </p>
          <p>
            Nothing here takes away your rights as a consumer, or limits our liability for fraud, or for death or injury
            caused by our negligence. To complain, write to us <WriteToUs />.
          </p>
        </>
      ),
    },
    {
      id: 'changes',
      title: 'Changes to these terms',
      body: (
        <p>
          We will give you 30 days' notice of any material change, including a higher price. If you don’t accept it, you
          can cancel or delete your account before it applies.
        </p>
      ),
    },
    {
      id: 'law',
      title: 'The law that applies',
      body: (
        <p>
          These terms are governed by United Kingdom law: that of the part of the UK where you live, or otherwise of
          England and Wales. You can go to court where you live, and you keep any protection that the law there gives
          every consumer.
        </p>
      ),
    },
  ]
}
