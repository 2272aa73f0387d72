#!/usr/bin/env node
// `headwater`: serves the built game on loopback, at `PORT` or 8080.

import { stop, wantedPort } from "../scripts/lib/run.js";
import { serve } from "../scripts/lib/server.js";

if (process.argv.length > 2) stop("headwater takes no arguments. It serves the game; set PORT to choose where.");
const { address } = await serve(wantedPort()).catch((error) => stop(error.message));
console.log(`Headwater is at ${address}`);
