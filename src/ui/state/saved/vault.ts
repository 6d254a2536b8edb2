import { create } from 'zustand';
import { DATABASE_NAME } from '../../../storage/disk';
import { Vault } from '../../../storage/vault/vault';
import { IS_PORTABLE } from '../../shared/site/is-portable';

/** Chrome gives every page that is opened from a disk the same storage, so there it is encrypted. */
export const vault = IS_PORTABLE && location.protocol === 'file:' ? new Vault(DATABASE_NAME) : undefined;

/** True while work is held in memory because no passphrase has been chosen. */
export const useNeedsPassphrase = create<boolean>(() => false);
