export const hub = {
  title: 'The Connection Hub',
  description: 'Advice on dating-app messages, with examples: what to say, how to read a reply and when to leave it.',
  path: '/blog',
  feedPath: '/blog/rss.xml',
}
