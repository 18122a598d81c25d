import { localUrl } from '../listen.js'
import type { Settings } from '../settings.js'
import { type Finding, failed, ok, warning } from './finding.js'
import { type Probe, probe } from './probe.js'

/** `local` is what answered on this machine's own port. */
export async function checkAddress(settings: Settings, local: Probe | undefined): Promise<Finding[]> {
  const { publicUrl, host, port } = settings
  const own = localUrl(host, port)
  if (local?.found === 'other') {
    return [failed(`Another program answers at ${own}.`, 'Stop it, or set PORT to another.')]
  }
  const isRunning = local?.found === 'wingnote'
  if (!publicUrl) return [ok(`WINGNOTE_URL is not set, and Wingnote is ${isRunning ? `at ${own}` : 'not running'}.`)]

  const outside = await probe(publicUrl)
  const route = isRunning ? `Point the proxy at ${own}.` : `Start the server, and point any proxy at ${own}.`
  if (outside.found === 'nothing') return [unanswered(publicUrl, outside.code, route)]
  if (outside.found === 'other') return [misdirected(publicUrl, outside, route)]

  const findings = [ok(`Wingnote answers at ${publicUrl}.`)]
  if (publicUrl.startsWith('https:') && !outside.headers.has('Strict-Transport-Security')) {
    findings.push(
      failed('That server does not know that it is behind HTTPS.', 'Restart it, with WINGNOTE_URL as it is here.'),
    )
  }
  const { ready, database } = outside.readiness
  if (!ready) {
    findings.push(
      warning(`That server's ${database ? 'model' : 'database'} is not ready.`, 'Its output and its /readyz say more.'),
    )
  }
  return findings
}

function unanswered(url: string, code: string, route: string): Finding {
  const { hostname } = new URL(url)
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return failed(`The name ${hostname} is not known.`, 'Correct WINGNOTE_URL, or give the name a DNS record.')
  }
  if (/CERT|SIGNATURE/.test(code)) {
    return failed(
      `The certificate of ${url} is not trusted (${code}).`,
      `Give the proxy a current certificate for ${hostname}, with its whole chain.`,
    )
  }
  if (code.startsWith('ERR_SSL')) {
    return failed(`${url} does not speak HTTPS (${code}).`, 'Wingnote serves plain HTTP. Put an HTTPS proxy in front.')
  }
  return failed(`Nothing answers at ${url} (${code}).`, `${route} Check the firewall too.`)
}

function misdirected(url: string, { status, location }: Probe & { found: 'other' }, route: string): Finding {
  const elsewhere = location && URL.canParse(location, url) ? new URL(location, url).origin : url
  return elsewhere === url
    ? failed(`Something other than Wingnote answers at ${url} (HTTP ${status}).`, route)
    : failed(`${url} redirects to ${elsewhere}.`, 'Set WINGNOTE_URL to the address at which visitors end up.')
}
