import type { User } from '../../contract/user.js'
import { useHydrated } from '../ui/use-hydrated.js'
import { useSession } from './session.js'
import { useSiteSettings } from './site-settings.js'
import { useSubscription } from './subscription.js'

/** The user, once it is also known what is locked for them, so that the tools are drawn only once. */
export function useToolUser(): User | null {
  const { user } = useSession()
  const { planMode } = useSiteSettings()
  const { isFetched } = useSubscription()
  // The user can arrive before the tools' script does, and its first drawing must still match the server's.
  const isHydrated = useHydrated()
  return isHydrated && (planMode === 'beta' || isFetched) ? user : null
}
