/** "3 March 2027". In UK time, so that the server, a mail and a browser anywhere name the same day. */
export function longDate(date: Date | string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'Europe/London' })
}
