package mahjong

import "context"

func (a *adviser) run(ctx context.Context, opts Options, report func(Advice)) (err error) {
	opts.Work = 200_000
	for _, t := range append([]*trial{a.now}, a.trials...) {
		if t == nil || ctx.Err() != nil {
			continue
		}
		if t.Best, err = Best(ctx, t.tiles, a.rules, opts, nil); err != nil {
			return err
		}
		if t.settled = t.Best.Proven; report != nil {
			report(a.advice())
		}
	}
	return nil
}
