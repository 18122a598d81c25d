import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { SubmitButton } from '../../ui/button.js'
import { Callout } from '../../ui/callout.js'
import { Field } from '../../ui/field.js'
import { Form } from '../../ui/form.js'
import { PasswordAdvice } from './password-advice.js'
import { confirmationRules, newPasswordRules, passwordHint } from './rules.js'

interface NewPasswordFormProps {
  isPending: boolean
  failure?: string
  onSubmit(password: string): void
}

export function NewPasswordForm({ isPending, failure, onSubmit }: NewPasswordFormProps): ReactNode {
  const { register, handleSubmit, formState, watch } = useForm<{ password: string; confirmPassword: string }>()
  return (
    <Form onSubmit={handleSubmit(({ password }) => onSubmit(password))}>
      <Field
        label="New Password"
        type="password"
        autoComplete="new-password"
        hint={passwordHint}
        error={formState.errors.password?.message}
        {...register('password', newPasswordRules)}
      />
      <PasswordAdvice password={watch('password')} />
      <Field
        label="Confirm New Password"
        type="password"
        autoComplete="new-password"
        error={formState.errors.confirmPassword?.message}
        {...register('confirmPassword', confirmationRules)}
      />
      {failure && (
        <Callout colour="red" role="alert" className="font-semibold">
          {failure}
        </Callout>
      )}
      <SubmitButton isPending={isPending} pendingLabel="Resetting Password...">
        Reset Password
      </SubmitButton>
    </Form>
  )
}
