// Package exact works out the odds of a [chain.Chain], and its best play.
//
// Results are the same on every machine and at any number of workers: products
// are rounded with float64() before they are added, and no sum's order depends
// on who computes it.
package exact
