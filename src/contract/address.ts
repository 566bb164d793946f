// The public pages load this file, so it imports no schema.
import type { Call, CallParams, CallQuery } from './call.ts';

export const ZIP_FIELD = 'zip_upload';

