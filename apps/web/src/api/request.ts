import {
  type UseMutationOptions,
  type UseMutationResult,
  useMutation,
} from '@tanstack/react-query';
import { useCallback, useRef } from 'react';

/**
 * A mutation that is not sent again while it is under way. A busy button is not enough: a key can
 * submit the form too, and a second click can come before the page is drawn again.
 */
export function useRequest<Data, Failure = Error, Input = void>(
  options: UseMutationOptions<Data, Failure, Input>,
): UseMutationResult<Data, Failure, Input> {
  const mutation = useMutation(options);
  const isUnderWay = useRef(false);
  const { mutateAsync } = mutation;
  // It stays the same function, as the library's does, so that an effect can depend on it.
  const mutate = useCallback<typeof mutation.mutate>(
    (...input) => {
      if (isUnderWay.current) return;
      isUnderWay.current = true;
      const release = (): void => {
        isUnderWay.current = false;
      };
      // A failure is shown from the mutation's own state.
      mutateAsync(...input).then(release, release);
    },
    [mutateAsync],
  );
  return { ...mutation, mutate };
}
