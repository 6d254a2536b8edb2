import { siteAddress } from '../../../lms/embed-address';

/** The address that this copy's links lead to. A file on a disk has none that is of use to others, or fit to show them. */
export const LINKED_SITE = siteAddress(location.href);
