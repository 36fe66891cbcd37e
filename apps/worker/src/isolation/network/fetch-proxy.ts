// Loaded into a sandbox's Node before its first `fetch`, which until Node 24 knows of no proxy.
import { EnvHttpProxyAgent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';

// A program's own choice, such as a mock in a test, stays.
if (getGlobalDispatcher().constructor.name === 'Agent')
  setGlobalDispatcher(new EnvHttpProxyAgent());
