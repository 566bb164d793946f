import express, { type Request, Router } from 'express';
import type Stripe from 'stripe';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import type { Settings } from '../../platform/settings.ts';
import { stripeOf } from './client.ts';
import { newsOf } from './events.ts';
import { syncPayment } from './payments.ts';

const readBody = express.raw({ type: () => true, limit: '1mb', inflate: false });

async function verifiedEvent(settings: Settings, request: Request): Promise<Stripe.Event> {
  const secret = settings.STRIPE_WEBHOOK_SECRET;
  if (!secret)
    throw new RequestError(503, "Stripe's webhooks aren't set up on this server. Set STRIPE_WEBHOOK_SECRET.");
  const { webhooks } = await stripeOf(settings);
  try {
    return webhooks.constructEvent(request.body, request.get('stripe-signature') ?? '', secret);
  } catch {
    throw new RequestError(
      400,
      "This isn't an event that was signed with STRIPE_WEBHOOK_SECRET in the last 5 minutes.",
    );
  }
}

/** An event prompts a fresh read of Stripe. If that fails, so does the reply, and Stripe sends the event again. */
export function receiveStripeWebhooks(platform: Platform): Router {
  return Router().post('/api/stripe/webhooks', readBody, async (request, response) => {
    const news = await newsOf(platform, await verifiedEvent(platform.settings, request));
    if (news) await syncPayment(platform, news);
    response.json({ ok: true });
  });
}
