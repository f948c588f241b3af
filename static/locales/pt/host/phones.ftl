## On the wall

room-unreachable = Os celulares não alcançam este computador. Entre no Wi-Fi da sala e abra Start Ayo de novo (ou rode “ayo serve --lan”).
room-address = O endereço no telão
room-release = Liberar

## Votes

vote-play = Jogar a { $house }
vote-again = Jogar de novo

room-refused = O servidor está sem espaço para os celulares desta noite. Continue à mão.
    .table = O servidor não conseguiu abrir uma mesa para uma dupla no celular. Ele segue tentando, ou você pode registrar o resultado.
    .page-too-old = Esta página é mais antiga que o servidor. Recarregue para ouvir os celulares.
    .server-too-old = O servidor é mais antigo que esta página. Atualize-o para ouvir os celulares.
    .too-large = Esta noite é grande demais para o servidor. Continue à mão, ou comece outra.
