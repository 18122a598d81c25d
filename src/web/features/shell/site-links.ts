export interface SiteLink {
  to: string
  label: string
}

export const mainLinks: SiteLink[] = [
  { to: '/', label: 'Home' },
  { to: '/app', label: 'Reply Generator' },
  { to: '/decode', label: 'Message Decoder' },
  { to: '/blog', label: 'The Connection Hub' },
]

export const accountLink: SiteLink = { to: '/account', label: 'My Account' }

export const legalLinks: SiteLink[] = [
  { to: '/terms', label: 'Terms of Service' },
  { to: '/privacy', label: 'Privacy Policy' },
]
