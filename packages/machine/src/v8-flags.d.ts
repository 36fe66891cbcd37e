export const PATIENT_COMPILER: string[];
export const SMALL_HEAP: string[];
