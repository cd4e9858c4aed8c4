exports.id=865,exports.ids=[865],exports.modules={70298:(function(I){function T(e){return Array.isArray(e)?e:[e]}const E=void 0,f="",R=" ",h="\\",j=/[.*+?()[\]{}^$|\\/]/,k="\uFEFF",K=/^\/\*{2,}$/,V=/^\\!/,
Y=/^\\#/,Z=/\r?\n/g,J="//",A=47,b=46,a="/";let G="node-ignore";typeof Symbol<"u"&&(G=Symbol.for("node-ignore"));const y=G,g=(e,t,s)=>(Object.defineProperty(e,t,{value:s}),s),B=()=>!1,X={alnum:"0-9A-Za\
-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},Q="\\]^-[",$=e=>Q.
indexOf(e)<0?e:h+e,q="(?!\\/)",ee=(e,t)=>{if(e)return`[^\\/${t}]`;const s=`[${t}]`;return new RegExp(s).test("/")?q+s:s},te=(e,t)=>{const{length:s}=e;let n=t+1,l=f;const i=e[n];(i==="!"||i==="^")&&(l=
"^",n++);let u=f,r=f;for(;;){const c=e[n];if(c===E)return null;if(c===h){const o=e[++n];u+=$(o),r=o}else if(c==="-"&&r&&n+1<s&&e[n+1]!=="]"){n++;let o=e[n];o===h&&(o=e[n+=1]),r<=o&&(u+=`-${$(o)}`),r=f}else if(c===
"["&&e[n+1]===":"){const o=n+2;let d=o;for(;d<s&&e[d]!=="]";)d++;if(d===s)return null;if(d>o&&e[d-1]===":"){const z=e.slice(o,d-1);if(!Object.prototype.hasOwnProperty.call(X,z))return null;u+=X[z],r=f,
n=d}else u+=$("["),r="[",n=o-2}else u+=$(c),r=c;if(n++,e[n]==="]")return{end:n,source:ee(l,u)}}},D="[]",C="\0",se=new RegExp(`${C}(\\d+)${C}`,"g"),S="\uE000",L="\uE001",H=e=>e===C||e===S||e===L,ne=e=>{
const t=[],s=u=>`${C}${t.push(u)-1}${C}`,{length:n}=e;let l=f,i=0;for(;i<n;){const u=e[i];if(u===h){const r=e[i+1];r===a&&i+2===n?l+=s(D):r==="*"||r==="["||r===R?l+=e.slice(i,i+2):l+=s(j.test(r)?h+r:H(
r)?`[${r}]`:r),i+=2}else if(H(u))l+=s(`[${u}]`),i++;else if(u==="["){const r=te(e,i);r===null?(l+=s(D),i=n):(l+=s(r.source),i=r.end+1)}else l+=u,i++}return{source:l,sources:t}},w=null,ie=/\/(?!$)/,x="\
[^\\/]*",re=[[/(\\+)( ?)/g,(e,t,s)=>s?t.slice(0,t.length-t.length%2)+R:t,h+R],[/(^|\/)\*{3,}(?=\/|$)/g,(e,t)=>`${t}**`,"*"],[/[\\$.|*+(){^]/g,e=>`\\${e}`],[/(?!\\)\?/g,()=>"[^/]","?"],[/^\//,()=>"^",a],
[/\//g,()=>"\\/",a],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],[w,(e,t)=>!e||e[0]==="^"||e[0]==="("?e:(ie.test(t)?"^":"(?:^|\\/)")+e],[/\\\/\\\*\\\*(?=\\\/|$)/g,(e,t,s)=>t+6<s.length?s.slice(t+6)===
"\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${L}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,(e,t)=>t+x,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(e,t,s)=>s===f?t+S:e,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>h,h+h],[/\\\\/g,
()=>h,h+h],[/\\\[([^\]/]*?)($|\])/g,(e,t,s)=>`\\[${t}${s}`,"["],[w,e=>{const t=e[e.length-1];return!t||t===S||t===L?e:t===a?`${e}$`:`${e}(?=$|\\/$)`}]],le=/(^|\\\/)?\uE000$/,P="regex",M="checkRegex",v="\
_",ce=(e,t)=>`${t?`${t}[^/]+`:"[^/]*"}(?=$|\\/$)`,oe=/\uE001$/,ue=()=>"[\\s\\S]",he=(e,t)=>{let s=f;for(let n=t+1;n<e.length&&!e[n].wildcard;n++)s+=e[n].single;return s},ae=e=>{if(e.indexOf(x)<0)return e;
const t=[],{length:s}=e;let n=0;for(;n<s;){const r=e[n];if(e.startsWith(x,n))t.push({wildcard:!0}),n+=x.length;else if(r==="["){let c=n+1;for(e[c]==="^"&&c++,e[c]==="]"&&c++;c<s&&e[c]!=="]";)c+=e[c]===
h?2:1;c++,t.push({single:e.slice(n,c)}),n=c}else if(r===h)t.push({single:e.slice(n,n+2)}),n+=2;else if(r==="("){let c=0,o=n;do e[o]===h?o++:e[o]==="("?c++:e[o]===")"&&c--,o++;while(o<s&&c>0);"*+?".indexOf(
e[o])>=0&&o++,t.push({boundary:e.slice(n,o)}),n=o}else r==="^"||r==="$"?(t.push({boundary:r}),n++):(t.push({single:r}),n++)}let l=f,i=[];const u=()=>{let r;i.forEach((c,o)=>{c.wildcard&&(r=o)}),i.forEach(
(c,o)=>{if(!c.wildcard){l+=c.single;return}l+=o===r?x:`(?:(?!${he(i,o)})[^\\/])*`}),i=[]};return t.forEach(r=>{if(r.boundary===void 0){i.push(r);return}u(),l+=r.boundary}),u(),l},W=e=>{K.test(e)&&(e="\
**");const{source:t,sources:s}=ne(e),n=re.reduce((l,[i,u,r])=>i===w?u(l,e):r!==E&&l.indexOf(r)<0?l:i.test(l)?l.replace(i,u.bind(e)):l,t);return s.length?n.replace(se,(l,i)=>s[i]):n},fe=(e,t)=>{e[e.length-
1]===a&&(t=W(e.slice(0,-1)));const s=t.slice(0,-1),n=t[t.length-1];return n===S?`${s}$`:n===L?s:D},F=e=>{const t=e.indexOf(a);return t<0||t===e.length-1},de=e=>{const t=e.length-1,s=e.lastIndexOf(a,e[t]===
a?t-1:t);return s<0?e:e.slice(s+1)},_e=e=>{if(e.charCodeAt(0)===A||e.indexOf(J)>=0){const n=e.split(a).filter(Boolean);return n.pop(),n.length?n.join(a)+a:f}const t=e.length-1,s=e.lastIndexOf(a,e.charCodeAt(
t)===A?t-1:t);return s<0?f:e.slice(0,s+1)},O=e=>typeof e=="string",ge=e=>e&&O(e),Ee=e=>(e[e.length-1]==="\r"?e.slice(0,-1):e).split(Z).filter(Boolean);class Re{constructor(t,s,n,l,i,u){this.pattern=t,
this.mark=s,this.negative=i,g(this,"body",n),g(this,"ignoreCase",l),g(this,"regexPrefix",u)}get _basenameOnly(){return g(this,"_basenameOnly",F(this.body))}get regex(){const t=v+P;return this[t]?this[t]:
this._make(P,t)}get checkRegex(){const t=v+M;return this[t]?this[t]:this._make(M,t)}_make(t,s){const n=ae(t===P?this.regexPrefix.replace(le,ce).replace(oe,ue):fe(this.body,this.regexPrefix)),l=this.ignoreCase?
new RegExp(n,"i"):new RegExp(n);return g(this,s,l)}}const Ae=e=>{let t=0;for(;e[e.length-t-1]===h;)t++;return t%2===1},Ce=(e,t)=>{let s=e.length,n;for(;;){for(t&&e[s-1]==="\r"&&s--,n=s;e[n-1]===R;)n--;
if(!t||e[n-1]!==`
`)break;s=n-1}if(n===s)return e.slice(0,s);let l=0;for(;e[n-l-1]===h;)l++;return l%2?e.slice(0,n-1)+R:e.slice(0,n)},xe=(e,t,s,n,l)=>{let i=l&&e[0]===k?e.slice(1):e;if(i[0]==="#")return;let u=!1;i[0]===
"!"&&(u=!0,i=i.slice(1));const r=i[i.length-1];if((r===R||n&&(r==="\r"||r===`
`))&&(i=Ce(i,n)),!i||Ae(i))return;i=i.replace(V,"!").replace(Y,"#");const c=W(i);return new Re(e,t,i,s,u,c)};class Oe{constructor(t){this._ignoreCase=t,this._rules=[],this._basenameCount=0}_add(t,s){if(t&&
t[y]){this._rules=this._rules.concat(t._rules._rules),this._basenameCount+=t._rules._basenameCount,this._added=!0;return}const n=O(t),l=n?t:t.pattern,i=ge(l)&&xe(l,n?E:t.mark,this._ignoreCase,!this._split,
this._stripBOM&&!s);i&&(this._added=!0,this._rules.push(i),F(i.body)&&this._basenameCount++)}add(t){return this._added=!1,this._split=O(t),this._stripBOM=!this._split||t[0]===k,T(this._split?Ee(t):t).
forEach(this._add,this),this._added&&(this._literalRules=E),this._added}testLiteral(t){const s=this._literalRules||(this._literalRules=this._rules.filter(({body:r})=>r[r.length-(r[r.length-1]===a?2:1)]===
"*"));let n=!1,l=!1,i;for(let r=s.length-1;r>=0;r--){const c=s[r];if(c.checkRegex.test(t)){n=!c.negative,l=c.negative,i=c.negative?E:c;break}}const u={ignored:n,unignored:l};return i&&(u.rule=i),u}test(t,s){
const n=this._rules,{length:l}=n,i=this._basenameCount*2>=l,u=i?de(t):t;for(let r=l-1;r>=0;r--){const c=n[r];if(c[s].test(i&&c._basenameOnly?u:t)){const{negative:o}=c,d={ignored:!o,unignored:o};return o||
(d.rule=c),d}}return{ignored:!1,unignored:!1}}}const $e=(e,t)=>{throw new t(e)},_=(e,t,s)=>O(e)?e?_.isNotRelative(e)?s(`path should be a \`path.relative()\`d string, but got "${t}"`,RangeError):!0:s("\
path must not be empty",TypeError):s(`path must be a string, but got \`${t}\``,TypeError),p=e=>{const t=e.charCodeAt(0);if(t===A)return!0;if(t!==b)return!1;if(e.length===1)return!0;const s=e.charCodeAt(
1);return s===A?!0:s!==b?!1:e.length===2||e.charCodeAt(2)===A};_.isNotRelative=p,_.convert=e=>e;const m=e=>O(e)&&_.convert(e);class Se{constructor({ignorecase:t=!0,ignoreCase:s=t,allowRelativePaths:n=!1}={}){
g(this,y,!0),this._rules=new Oe(s),this._strictPathCheck=!n,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),this._testCache=Object.create(null)}add(t){return this._rules.add(t)&&this.
_initCache(),this}addPattern(t){return this.add(t)}_test(t,s,n){return _(n,t,this._strictPathCheck?$e:B),n?this._t(n,s):{ignored:!1,unignored:!1}}checkIgnore(t){const s=m(t);if(!s||s.charCodeAt(s.length-
1)!==A)return this._test(t,this._testCache,s);const n=this._t(s,this._testCache);if(n.ignored)return n;const l=this._rules.testLiteral(s);return l.ignored||l.unignored?l:n}_t(t,s){const n=s[t];if(n)return n;
const l=_e(t),i=l?this._t(l,s):E;return s[t]=i&&i.ignored?i:this._rules.test(t,P)}ignores(t){return this._test(t,this._ignoreCache,m(t)).ignored}createFilter(){return t=>!this.ignores(t)}filter(t){return T(
t).filter(this.createFilter())}test(t){return this._test(t,this._testCache,m(t))}}const N=e=>new Se(e),Le=e=>_(m(e),e,B),U=()=>{const e=s=>/^\\\\\?\\/.test(s)||/["<>|\u0000-\u001F]+/u.test(s)?s:s.replace(
/\\/g,"/");_.convert=e;const t=/^[a-z]:\//i;_.isNotRelative=s=>t.test(s)||p(s)};typeof process<"u"&&process.platform==="win32"&&U(),I.exports=N,N.default=N,I.exports.isPathValid=Le,g(I.exports,Symbol.
for("setupWindows"),U)})};
