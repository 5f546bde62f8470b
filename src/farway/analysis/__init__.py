"""What will happen before it is played: exact odds, forecasts and tuning."""
