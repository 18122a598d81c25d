import type { User } from '../../contract/user.js'
import { useSession } from './session.js'
import { useSiteSettings } from './site-settings.js'
import { useSubscription } from './subscription.js'

/** The user, once it is also known what is locked for them, so that the tools are drawn only once. */
export function useToolUser(): User | null {
  const { user } = useSession()
  const { planMode } = useSiteSettings()
  const { isFetched } = useSubscription()
  return planMode === 'beta' || isFetched ? user : null
}
