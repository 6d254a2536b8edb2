import { plainWords } from '../../input/text';
import type { Meaning } from './meaning';

/** Model-written. A heading that is not here is told by what its column holds. */
const WORDS: Partial<Record<Meaning, string>> = {
  'first-name': `prénom, vorname, voornaam, imię, nombre(s), primeiro nome, nome próprio, ad, adı, isim, имя, ім’я, jméno,
    křestní jméno, meno, keresztnév, utónév, prenume, förnamn, fornavn, etunimi, όνομα, nama depan, tên, 名, 名字,
    الاسم الأول, שם פרטי, ชื่อ`,
  surname: `nom de famille, nachname, familienname, achternaam, nazwisko, apellido, apellidos, apellido(s), cognom, cognoms,
    sobrenome, apelido, último nome, cognome, soyad, soyadı, soyisim, фамилия, прізвище, příjmení, priezvisko, vezetéknév,
    nume de familie, efternamn, etternavn, efternavn, sukunimi, επώνυμο, επίθετο, nama belakang, nama akhir, họ, họ và tên đệm,
    姓, 姓氏, 성, اسم العائلة, الاسم الأخير, שם משפחה, นามสกุล`,
  name: `nom, nom complet, nom et prénom, nom prénom, prénom nom, élève, étudiant, nombre, nombre completo, nombre y apellidos,
    apellidos y nombre, alumno, estudiante, nome, nome completo, nome e cognome, cognome e nome, aluno, studente, alunno,
    vollständiger name, vor- und nachname, schüler, naam, volledige naam, leerling, imię i nazwisko, nazwisko i imię, uczeń,
    ad soyad, adı soyadı, tam adı, öğrenci, полное имя, фио, ученик, повне ім’я, піб, celý název, celé jméno, név, teljes név, nume,
    namn, navn, nimi, ονοματεπώνυμο, nama, nama lengkap, họ và tên, họ tên, 姓名, 全名, 氏名, 名前, 이름, 성명, الاسم, الاسم الكامل, שם, שם מלא`,
  text: `texte, texte en ligne, réponse, rédaction, texto, texto en línea, texto online, respuesta, redacción, ensayo, resposta,
    redação, testo, testo online, risposta, antwort, aufsatz, texteingabe online, tekst, online tekst, tekst online, antwoord,
    odpowiedź, wypracowanie, yanıt, cevap, metin, çevrimiçi metin, ответ, ответ в виде текста, текст, эссе, сочинение, відповідь,
    odpověď, válasz, jawaban, 作文, 回答, 解答, 答案, オンラインテキスト, 在线文本, 답안, الإجابة`,
  prompt: `sujet, consigne, pregunta, enunciado, questão, pergunta, domanda, frage, aufgabe, vraag, pytanie, soru, вопрос,
    питання, otázka, kérdés, pertanyaan, 問題, 问题, 试题, 질문, السؤال`,
  mark: `nota, calificación, puntuación, puntuación total, total de puntos, avaliar, classificação, pontuação, pontuação total,
    total de pontos, note totale, score total, total de points, valutazione, voto, punteggio, punteggio totale, bewertung, punktzahl,
    gesamtpunktzahl, cijfer, beoordeling, ocena, wynik, puan, оценка, баллы, оцінка, známka, nilai, 評点, 成绩, 점수, الدرجة`,
  comment: `feedback comments, commentaire, commentaires, feedback par commentaires, comentario, comentarios,
    comentarios de retroalimentación, comentários de feedback, commento, commenti, commenti di feedback, kommentar,
    feedback als kommentar, opmerking, komentarz, yorum, комментарий, отзыв в виде комментария`,
  id: `identifiant, identificador, identificativo, identificatie, identyfikator, идентификатор`,
  'id-number': `id number, sis user id, numéro d’identification, número de id, número de identificação, id-nummer,
    codice identificativo, numer id, индивидуальный номер`,
  username: `username, user name, sis login id, login, nom d’utilisateur, nombre de usuario, identificação de usuário,
    nome de usuário, nome utente, anmeldename, benutzername, gebruikersnaam, nazwa użytkownika, kullanıcı adı, логин`,
  attempt: `attempt, attempt number, tentative, intento, tentativa, tentativo, versuch, poging, podejście, deneme, попытка`,
  other: `statut, état, estado, stato, durum, статус, состояние, classe, clase, klasse, klas, klasa, turma, sınıf, класс, groupe,
    grupo, gruppo, gruppe, groep, grupa, группа, institución, instituição, département, departamento, note maximale,
    calificación máxima, nota máxima, réponse correcte, respuesta correcta, resposta certa, resposta correta, risposta corretta,
    richtige antwort, juiste antwoord, poprawna odpowiedź, правильный ответ`,
};

export const FOREIGN_HEADINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, list]) =>
    list.split(',').map((heading) => [plainWords(heading), meaning as Meaning] as const),
  ),
);

/** Somewhere in a question that asks for the learner's name. */
export const ASKS_NAME =
  /\b(name|nom|prenom|nombres?|nome|naam|imie|nazwisko|llamas|appelles|chiami|chama|hei(ß|ss)t)\b|имя|зовут|名|이름|اسم/;
