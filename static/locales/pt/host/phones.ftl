## On the wall

room-unreachable = Os celulares não alcançam este endereço. Reinicie o servidor com “ayo serve --lan”, no Wi-Fi da sala.
room-address = O endereço no telão
room-release = Liberar

## Votes

vote-play = Jogar a { $house }
vote-again = Jogar de novo
