import { fullAddress } from "../routing/address";
import { friendLink } from "../sharing/friendLink";
import { transport } from "../transport";
import { useAnswer } from "./useAnswer";

/** Gives a function that makes a path into a link for another device, if any can reach this Oddtrick. */
export function useFriendLink(): (path: string) => string | undefined {
  const { answer } = useAnswer(() => transport.getCatalogue(), 0);
  return (path) => friendLink(path, answer?.base_url ?? null, fullAddress(""));
}
