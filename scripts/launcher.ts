#!/usr/bin/env node
import { requireWithBytecode } from './bytecode.js';

requireWithBytecode('./arcade.js');
