## On the wall

room-door = Novos nomes
    .choice =
        { $door ->
            [open] Aceitar
            [approval] Perguntar antes
           *[closed] Porta fechada
        }
room-waiting =
    { $names ->
        [1] 1 nome esperando
       *[other] { $names } nomes esperando
    }
    .show =
        { $names ->
            [1] 1 nome esperando. Mostrar nesta tela.
           *[other] { $names } nomes esperando. Mostrar nesta tela.
        }
room-admit = Aceitar
room-turn-away = Recusar
room-claimed = Com celular: { $phones } de { $people }
room-host-code = Código da organização
    .about = Para conduzir a noite pelo celular, crie um código de pelo menos { $least } caracteres. Depois escaneie e escolha “Eu organizo”.
    .set =
        { $phones ->
            [0] Código definido. No celular, escaneie e escolha “Eu organizo”.
            [one] Um celular informou o código. Um novo código tira o acesso dele.
           *[other] { $phones } celulares informaram o código. Um novo código tira o acesso deles.
        }
    .keep = Definir
    .short = O código precisa de pelo menos { $least } caracteres.
room-seat-on-phones = Pôr { $one } e { $other } para jogar no celular
room-watch = Assistir

## Votes

vote-turn = Vez da sala

## A guest’s phone

report-disputed = Os dois lados discordam.
report-said = { $name } diz que { $winner } venceu.
    .won = { $name } diz que venceu.
    .draw = { $name } diz que deu empate.

room-returning = Já está na lista. Este celular ficaria com o lugar.
