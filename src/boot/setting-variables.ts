import { join } from 'node:path'
import envPaths from 'env-paths'
import { z } from 'zod'
import { day } from '../core/durations.js'
import {
  addressOf,
  dollars,
  mailAddress,
  mailAddresses,
  oneOf,
  origin,
  path,
  postgresAddress,
  proxyAddress,
  webAddress,
  wholeNumber,
} from './setting-values.js'

export const defaultLegalDate = '2024-05-24'

const userFolders = envPaths('wingnote', { suffix: '' })

export const variables = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  WINGNOTE_URL: origin.optional(),
  WINGNOTE_DATA_DIR: path.default(userFolders.data),
  WINGNOTE_MODEL_DIR: path.default(join(userFolders.cache, 'models')),
  WINGNOTE_MODEL: z.string().optional(),
  WINGNOTE_MODEL_URL: webAddress.optional(),
  WINGNOTE_MODEL_KEY: z.string().optional(),
  WINGNOTE_MODEL_CONCURRENCY: wholeNumber(1, 1000).optional(),
  OPENAI_API_KEY: z.string().optional(),
  ANTHROPIC_API_KEY: z.string().optional(),
  GOOGLE_GENERATIVE_AI_API_KEY: z.string().optional(),
  OLLAMA_HOST: z.string().default('127.0.0.1:11434'),
  WINGNOTE_LM_STUDIO_URL: webAddress.default('http://127.0.0.1:1234'),
  HF_ENDPOINT: webAddress.default('https://huggingface.co'),
  HF_TOKEN: z.string().optional(),
  HTTPS_PROXY: proxyAddress.optional(),
  https_proxy: proxyAddress.optional(),
  NO_PROXY: z.string().optional(),
  no_proxy: z.string().optional(),
  WINGNOTE_GPU: oneOf('auto', 'off').default('auto'),
  WINGNOTE_MODEL_TIMEOUT_MS: wholeNumber(1, day).default(120_000),
  WINGNOTE_PRICE_INPUT: dollars.optional(),
  WINGNOTE_PRICE_OUTPUT: dollars.optional(),
  WINGNOTE_DAILY_SPEND: dollars.refine(Boolean, 'must be above 0. For no ceiling, leave it unset').optional(),
  WINGNOTE_QUEUE_MAX: wholeNumber(0, 10_000).default(20),
  WINGNOTE_ANON_DAILY: wholeNumber(0, 1_000_000).default(3),
  WINGNOTE_TRUST_PROXY: wholeNumber(0, 10).default(0),
  WINGNOTE_RATE_LIMIT: oneOf('on', 'off').default('on'),
  WINGNOTE_PLAN_MODE: oneOf('beta', 'paid').default('beta'),
  WINGNOTE_HOME: oneOf('marketing', 'waitlist').default('marketing'),
  WINGNOTE_MIN_AGE: wholeNumber(16, 99).default(16),
  WINGNOTE_OPERATOR_NAME: z.string().optional(),
  WINGNOTE_OPERATOR_ADDRESS: z.string().optional(),
  WINGNOTE_OPERATOR_EMAILS: mailAddresses.default([]),
  WINGNOTE_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be 16 or more ASCII characters with no space, as from: openssl rand -hex 16')
    .optional(),
  WINGNOTE_LOG_REQUESTS: oneOf('on', 'off').default('off'),
  WINGNOTE_LEGAL_DATE: z.iso.date('must be a date like 2027-01-31').default(defaultLegalDate),
  WINGNOTE_TESTIMONIALS: path.optional(),
  WINGNOTE_GA_ID: z
    .string()
    .regex(/^G-[A-Z0-9]+$/i, 'must be a measurement id like G-ABC123XYZ')
    .optional(),
  WINGNOTE_SUPPORT_EMAIL: mailAddress.optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an address that starts with smtp:// or smtps://' })
    .optional(),
  MAIL_FROM: z
    .string()
    .refine((sender) => mailAddress.safeParse(addressOf(sender)).success, 'must be like Wingnote <hello@example.com>')
    .optional(),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: origin.optional(),
  DATABASE_URL: postgresAddress.optional(),
})

export type Variables = z.infer<typeof variables>
