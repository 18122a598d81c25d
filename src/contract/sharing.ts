/** Where a phone posts what is shared to the installed app, as the manifest's `share_target` says. */
export const sharePath = '/share'

export interface Shared {
  files: File[]
  text: string
}
