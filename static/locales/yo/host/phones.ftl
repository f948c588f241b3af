## On the wall

room-unreachable = Fóònù kò lè dé àdírẹ́sì yìí. Ẹ fi “ayo serve --lan” tún sáfà bẹ̀rẹ̀, lórí Wi-Fi yàrá yìí.
room-address = Àdírẹ́sì ara ògiri
room-release = Tú u sílẹ̀

## Votes

vote-play = Ta { $house }
vote-again = Tún un ta
