names-file = Escolher arquivo
names-clear = Limpar a caixa
names-private = Os dados de contato ficam ocultos e nunca são guardados.
names-columns = Quais colunas têm os nomes?
names-column = Coluna { $number }
names-nameless =
    { $rows ->
        [one] Uma linha está sem nome e ficou de fora.
       *[other] { $rows } linhas estão sem nome e ficaram de fora.
    }
names-no-name = Informe um nome. E-mails e telefones nunca são guardados.
names-none-found = Não há nenhum nome aí.
names-garbled = “{ $name }” perdeu uma letra. Corrija aqui, ou salve o arquivo como “CSV UTF-8” e escolha-o de novo.
names-not-text = Esse arquivo não pode ser lido como lista. Salve-o como “CSV UTF-8”, ou copie as células e cole aqui.
names-nobody-found = Ninguém aqui se chama “{ $name }”.

names-no-reader = Ler um arquivo exige um download que não chegou. Tente de novo, ou cole as células aqui.
