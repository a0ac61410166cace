import { resolve } from 'node:path';
import { z } from 'zod';
import { type Environment, parseSettings, switchSetting, wholeNumberSetting } from './parse-settings.ts';

export const MIN_SECRET_LENGTH = 32;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).refine((text) => !text.endsWith('/0'));

const schema = z.object({
  PORT: wholeNumberSetting(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'a URL such as postgres://user:password@host:5432/signalbox')
    .optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`).default('info'),
  SIGNALBOX_DATA: z.string().default('.signalbox'),
  SIGNALBOX_URL: z.url({ protocol: /^https?$/, error: 'a URL such as https://signalbox.example.com' }).optional(),
  SIGNALBOX_SECRET: z.string().min(MIN_SECRET_LENGTH, `at least ${MIN_SECRET_LENGTH} characters long`).optional(),
  SIGNALBOX_WORKER_PORT: wholeNumberSetting(0, 65_535).optional(),
  SIGNALBOX_PROXIES: z
    .string()
    .refine(
      (list) => list.split(',').every((entry) => addressOrRange.safeParse(entry.trim()).success),
      'addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8',
    )
    .optional(),
  SIGNALBOX_POOL_SIZE: wholeNumberSetting(2, 500).default(20),
  SIGNALBOX_RATE_LIMITS: switchSetting.default(true),
  SIGNALBOX_EXAMPLES: switchSetting.default(true),
});

export interface Settings {
  port: number;
  workerPort?: number;
  host: string;
  /** Without it, the database is embedded in the data folder. */
  databaseUrl?: string;
  logLevel: (typeof LOG_LEVELS)[number];
  dataFolder: string;
  /** The origin that people reach, where that is not the one listened on. */
  publicUrl?: string;
  secret?: string;
  /** Addresses whose X-Forwarded-* headers are believed. */
  proxies?: string;
  poolSize: number;
  rateLimits: boolean;
  examples: boolean;
}

export function readSettings(env: Environment): Settings {
  const values = parseSettings(schema, env);
  return {
    port: values.PORT,
    workerPort: values.SIGNALBOX_WORKER_PORT,
    host: values.HOST,
    databaseUrl: values.DATABASE_URL,
    logLevel: values.LOG_LEVEL,
    dataFolder: resolve(values.SIGNALBOX_DATA),
    publicUrl: values.SIGNALBOX_URL && new URL(values.SIGNALBOX_URL).origin,
    secret: values.SIGNALBOX_SECRET,
    proxies: values.SIGNALBOX_PROXIES,
    poolSize: values.SIGNALBOX_POOL_SIZE,
    rateLimits: values.SIGNALBOX_RATE_LIMITS,
    examples: values.SIGNALBOX_EXAMPLES,
  };
}
