"""The fight: a pure function of rules, seed and inputs. `run.Run` is the way in."""
