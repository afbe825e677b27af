-- No two bookings in one diary overlap, counting the buffer after each.
ALTER TABLE "bookings" ADD CONSTRAINT "no_double_booking" EXCLUDE USING gist (
  "agent_id" WITH =,
  tstzrange("starts_at", "buffer_ends_at") WITH &&
) WHERE ("status" <> 'cancelled');
