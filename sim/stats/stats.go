// Package stats turns tallies into estimates with intervals.
//
// Products are rounded with float64() before they are added, so that no machine
// fuses the two and prints another last digit.
package stats

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// An Interval is a confidence interval. Both ends are NaN if the sample is too
// small to give one.
type Interval struct{ Low, High float64 }

// HalfWidth returns half the distance between the ends.
func (i Interval) HalfWidth() float64 { return (i.High - i.Low) / 2 }

// Wilson returns the Wilson score interval for a rate of k in n > 0, which
// misses the true rate with a chance of about alpha:
//
//	(k + z²/2 ± z·√(k(n-k)/n + z²/4)) / (n + z²)
//
// It starts at exactly 0 for k = 0, and ends at exactly 1 for k = n.
func Wilson(k, n int64, alpha float64) Interval {
	z := Z(alpha)
	zz, hits, trials := float64(z*z), float64(k), float64(n)
	reach := float64(z * math.Sqrt(hits*(trials-hits)/trials+float64(zz/4)))
	centre := hits + float64(zz/2)
	i := Interval{(centre - reach) / (trials + zz), (centre + reach) / (trials + zz)}
	if k == 0 {
		i.Low = 0
	}
	if k == n {
		i.High = 1
	}
	return i
}

// PairedRates returns Bonett and Price's interval (2012) for the difference of
// two rates from n paired trials, of which gained had the event only in the
// second and lost only in the first. It is Wald's, after adding one of each.
func PairedRates(gained, lost, n int64, alpha float64) Interval {
	size := float64(n + 2)
	up, down := float64(gained+1)/size, float64(lost+1)/size
	reach := float64(Z(alpha) * math.Sqrt((up+down-float64((up-down)*(up-down)))/size))
	return Interval{max(-1, up-down-reach), min(1, up-down+reach)}
}

// Unseen returns how common something can be that did not come up in n trials:
// the top of Wilson's interval for 0 in n.
func Unseen(n int64, alpha float64) float64 { return Wilson(0, n, alpha).High }

// Z returns the number of standard errors that a normal estimate passes, to
// either side, with a chance of alpha.
func Z(alpha float64) float64 { return steady(-distuv.UnitNormal.Quantile(alpha/2), 1<<34) }

// steady rounds a critical value to so many parts of 1. Its last bits differ by machine, as gonum's products may be fused.
func steady(critical, parts float64) float64 { return math.Round(critical*parts) / parts }

// A Sample is a histogram: values in rising order, and how often each came up.
// It holds at least one trial.
type Sample struct {
	Values, Counts []float64
}

// Size returns the number of trials.
func (s Sample) Size() float64 {
	n := 0.0
	for _, c := range s.Counts {
		n += c
	}
	return n
}

// MeanSD returns the mean and the sample standard deviation, which is NaN for
// one trial.
func (s Sample) MeanSD() (mean, sd float64) {
	// The mean's products are of whole numbers and halves, and so exact. The squares' are not, so gonum cannot add them.
	mean, squares := stat.Mean(s.Values, s.Counts), 0.0
	for i, value := range s.Values {
		squares += float64(s.Counts[i] * (value - mean) * (value - mean))
	}
	return mean, math.Sqrt(squares / (s.Size() - 1))
}

// Interval returns Student's interval for the mean, which misses with a chance
// of about alpha: mean ± t·sd/√n.
func (s Sample) Interval(alpha float64) Interval {
	n := s.Size()
	if n < 2 {
		return Interval{math.NaN(), math.NaN()}
	}
	mean, sd := s.MeanSD()
	reach := float64(student(n-1, alpha) * stat.StdErr(sd, n))
	return Interval{mean - reach, mean + reach}
}

// student returns the two-sided critical value. Past a thousand degrees of
// freedom, where gonum's inverse beta function loses digits, it uses Fisher's
// expansion about the normal, whose error there is under 1e-7 at alpha = 0.05.
func student(freedom, alpha float64) float64 {
	if freedom <= 1000 {
		return steady(-distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(alpha/2), 1<<26)
	}
	z := Z(alpha)
	zz := float64(z * z)
	return z + z*(zz+1)/(4*freedom) + z*(float64((float64(5*zz)+16)*zz)+3)/(96*freedom*freedom)
}

// Quantile returns the lowest value at or under which a share p of the trials lie.
func (s Sample) Quantile(p float64) float64 {
	return stat.Quantile(p, stat.Empirical, s.Values, s.Counts)
}
