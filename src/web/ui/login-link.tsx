import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { buttonStyle } from './button.js'

const styles = {
  button: buttonStyle('primary', 'large'),
  text: 'link -my-2 flex min-h-11 items-center self-center text-sm',
}

/** Opens the Log In tab, which shares its address with Sign Up. */
export function LoginLink({ as, children }: { as: keyof typeof styles; children: string }): ReactNode {
  return (
    <Link to="/auth" state={{ tab: 'login' }} className={styles[as]}>
      {children}
    </Link>
  )
}
