import { useStaff } from "../queries.ts";

/** Returns a function that names a colleague. One who was given no name goes by their id. */
export function useStaffName(): (id: string) => string {
  const staff = useStaff().data;
  return (id) => staff?.find((member) => member.id === id)?.name || id;
}
