import { useEffect, useEffectEvent } from 'react';
import type { Arrivals } from '../../../classroom/received';
import { navigate } from '../../shared/site/address';

/** What each screen takes from whichever "Open" it was given to. */
interface Parcels {
  '#/task': Arrivals;
  '#/teacher': Arrivals;
  '#/settings': File;
}

const waiting: Partial<Parcels> = {};

/** Through memory, so that nobody's words stand in the address. */
export function handOver<To extends keyof Parcels>(to: To, parcel: Parcels[To]): void {
  waiting[to] = parcel;
  navigate(to, { replace: true });
}

export function useHandedOver<To extends keyof Parcels>(to: To, take: (parcel: Parcels[To]) => unknown): void {
  const receive = useEffectEvent(take);
  useEffect(() => {
    const parcel = waiting[to];
    waiting[to] = undefined;
    if (parcel) receive(parcel);
  }, [to]);
}
