import { type Permission, ROLES, type Role, refusalOf } from '@coppice/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account';
import { SelectField } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import { Notice } from '@/ui/notice';

const MEANINGS: Record<Role, string> = {
  viewer: 'Reads plans, definitions and the audit trail.',
  author: 'Starts, corrects and discusses plans, and defines actions. Cannot approve.',
  reviewer: 'Does what an author does, and approves plans.',
  admin:
    "Also manages people, projects, actors and settings, and so can run commands with the workers' secrets.",
};

export function RoleField(props: {
  value: Role;
  onChange: (role: Role) => void;
  roles?: readonly Role[];
  /** In place of what the role means for a person. */
  hint?: string;
}): ReactNode {
  return (
    <SelectField
      label="Role"
      hint={props.hint ?? MEANINGS[props.value]}
      value={props.value}
      options={(props.roles ?? ROLES).map((value) => ({ value, label: sentenceCase(value) }))}
      onChange={(role) => props.onChange(role as Role)}
    />
  );
}

/** Says why a page offers less than it might, in the policy's own words. */
export function RoleNotice({ permission }: { permission: Permission }): ReactNode {
  const refusal = refusalOf(useAccount(), permission);
  return (
    refusal && (
      <Notice tone="neutral" icon={Lock}>
        <p>{refusal.message}</p>
      </Notice>
    )
  );
}
