import { z } from 'zod';

export const HOSTED_PROVIDERS = ['anthropic', 'openai', 'google'] as const;
export type HostedProvider = (typeof HOSTED_PROVIDERS)[number];

const PART = String.raw`[\p{L}\p{N}_][\p{L}\p{N}_.-]*`;
const NAME = new RegExp(`^(?:(?:${PART}:)?${PART}/)?${PART}$`, 'u');

/** The full form of a name: `shop` is `local/shop`. */
export function qualify(name: string): string {
  const trimmed = name.trim().normalize('NFC');
  return trimmed.includes('/') ? trimmed : `local/${trimmed}`;
}

/** The provider whose namespace a name is in, as in `anthropic/MODEL`. */
export function providerOf(name: string): HostedProvider | undefined {
  return HOSTED_PROVIDERS.find((provider) => name.startsWith(`${provider}/`));
}

/** The name that a definition gives itself. */
export const ownName = z
  .string()
  .trim()
  .normalize('NFC')
  .max(200)
  .regex(NAME, 'must look like "name" or "namespace/name", with letters, digits, ".", "_" and "-"')
  .refine(
    (name) => !providerOf(name),
    `is in a namespace reserved for providers (${HOSTED_PROVIDERS.join(', ')})`,
  )
  .overwrite(qualify);

/** Why a definition cannot have a name, as a sentence. */
export function findNameProblem(name: string): string | undefined {
  const [issue] = ownName.safeParse(name).error?.issues ?? [];
  return issue && `The name ${issue.code === 'too_big' ? 'is too long' : issue.message}.`;
}

/** The name of another definition. */
export const reference = z.string().trim().min(1, 'must not be empty').max(200).overwrite(qualify);

/** The key of the decision that holds a plan's goal. No step may take it. */
export const ROOT_KEY = 'prompt';
