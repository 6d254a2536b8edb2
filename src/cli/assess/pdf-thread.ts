export { readPdf as default } from '../../classroom/files/formats/pdf/read';
