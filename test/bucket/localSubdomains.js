// Loaded into a server under test. Not every system resolves names under localhost, as RFC 6761 asks.
import dns from 'node:dns';

const { lookup } = dns;
dns.lookup = (name, ...rest) => lookup(name.endsWith('.localhost') ? '127.0.0.1' : name, ...rest);
