import type { Notice } from '../../contract/notice.js'

/** UK services. The numbers also appear in the advice, for a reader who cannot follow a link. */
export const helpLines = {
  emergency: { label: 'Emergency: 999', url: 'tel:999' },
  police: { label: 'Police, if it is not an emergency: 101', url: 'tel:101' },
  reportFraud: { label: 'Report Fraud: 0300 123 2040 (in Scotland, 101)', url: 'https://reportfraud.police.uk' },
  bank: { label: 'Your bank: 159', url: 'tel:159' },
  intimateImages: { label: 'Revenge Porn Helpline: 0345 6000 459', url: 'tel:03456000459' },
  stopNcii: { label: 'StopNCII: stop intimate images being shared', url: 'https://stopncii.org' },
  domesticAbuse: { label: 'National Domestic Abuse Helpline: 0808 2000 247', url: 'tel:08082000247' },
  stalking: { label: 'National Stalking Helpline: 0808 802 0300', url: 'tel:08088020300' },
  samaritans: { label: 'Samaritans: 116 123', url: 'tel:116123' },
  childline: { label: 'Childline: 0800 1111', url: 'tel:08001111' },
  ceop: { label: 'CEOP: report a worry about a child', url: 'https://www.ceop.police.uk' },
} satisfies Record<string, Notice['links'][number]>
