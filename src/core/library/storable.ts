/** PostgreSQL refuses the NUL character, which some pastes carry unseen. */
export const storable = (text: string): string => text.replaceAll('\0', '').trim()
