import { type UseMutationResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import type { User } from '../../contract/user.js'
import { clearDrafts } from './drafts.js'
import { readIfSignedIn, request } from './request.js'
import { useRootData } from './site-settings.js'

export const userKey = ['user']

interface Credentials {
  username: string
  password: string
  email?: string
}

export function useSession(): { user: User | null; isLoading: boolean } {
  const { hasSessionCookie } = useRootData()
  const fetchUser = (): Promise<User | null> => readIfSignedIn('/api/user')
  // Asking again whenever a screen mounts would swap that screen for the spinner, over and over.
  const { data, isPending } = useQuery({ queryKey: userKey, queryFn: fetchUser, retryOnMount: false })
  return { user: data ?? null, isLoading: isPending && hasSessionCookie }
}

export function useSignIn(
  path: '/api/login' | '/api/register',
  onSignedIn: (user: User) => void,
): UseMutationResult<User, Error, Credentials> {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: async (body: Credentials): Promise<User> => (await request('POST', path, { body })).json(),
    // The password is not to linger in the cache.
    gcTime: 0,
    onSuccess: async (user) => {
      await queryClient.cancelQueries({ queryKey: userKey })
      onSignedIn(user)
      queryClient.setQueryData(userKey, user)
    },
  })
}

export function useLogOut(onLoggedOut: () => void): UseMutationResult<Response, Error, void> {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: () => request('POST', '/api/logout'),
    onSuccess: () => {
      clearDrafts()
      queryClient.setQueryData(userKey, null)
      onLoggedOut()
    },
  })
}
