title-with-rules = { $title } · { $rules }
practice-unfetched = Àwọn ipò náà kò dé
    .text = Ẹ yẹ ìsopọ̀ yín wò, kí ẹ tún gbìyànjú.
puzzle-does-not-win = Pẹ̀lú { $house }, ẹ kò lè borí dandan
daily-easier = Èyí tó rọrùn
daily-counted = A ti ka ọjọ́ òní.
daily-rules = Òfin: { $rules }.

## The drill where there is no relay, and the handful grows instead

handful-run = Títí dé ọmọ { $seeds }: ẹ gba { $right } nínú { $needed } léraléra.
handful-next = Ọmọ tó tó { $seeds } ló kàn.
handful-complete = Ẹ lè ka ọmọ tó tó { $seeds }.
handful-progress = Ẹ̀ ń ka ọmọ tó tó { $seeds }, ìdánrawò náà sì dé { $most }.
