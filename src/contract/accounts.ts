import * as z from 'zod';
import { idSchema, moneySchema } from './call.ts';

/** A sign-in link is `PUBLIC_URL/login#token=…`. Browsers never send the fragment, so it reaches no log. */
export const LOGIN_LINK_PATH = '/login';
export const LOGIN_LINK_PARAMETER = 'token';

/** The bits of a user's `permissions`. */
export const userPermissions = { waitlist_allowed: 1, operator: 2 } as const;

export const userSchema = z.object({ id: idSchema, name: z.string() });

export const privateUserSchema = userSchema.extend({
  email: z.string().nullable(),
  auth_provider: z.enum(['login_link', 'github']),
  permissions: z.int(),
});

export const tokenSchema = z.object({ token: z.string() });

const organisationFields = z.object({ id: idSchema, name: z.string(), balance: moneySchema });
export const roleSchema = z.enum(['owner', 'member', 'viewer']);
const permissionsSchema = z.object({
  role: roleSchema,
  guest: z.literal(true).optional().describe('Not a member: GitHub lets you into some of its projects.'),
});

export const organisationEntrySchema = z.object({ organisation: organisationFields, permissions: permissionsSchema });
export const organisationSchema = organisationFields.extend({ permissions: permissionsSchema });

export type PrivateUser = z.output<typeof privateUserSchema>;
export type Organisation = z.output<typeof organisationSchema>;
export type OrganisationEntry = z.output<typeof organisationEntrySchema>;
