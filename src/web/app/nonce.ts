import { createContext } from 'react'

/** Set only on the server: as loader data, the nonce would be readable in the page. */
export const NonceContext = createContext<string | undefined>(undefined)
